#include "domain/viewstate.h"

namespace undertone {

QJsonObject toJson(const ViewState& state)
{
    return {{"view", state.view}, {"filter", toJson(state.filter)}, {"selection", state.selection}};
}

ViewState viewStateFromJson(const QJsonObject& object)
{
    return {.view = object["view"].toString(),
            .filter = filterFromJson(object["filter"].toObject()),
            .selection = object["selection"].toObject()};
}

} // namespace undertone
