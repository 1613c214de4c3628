#include "ui/viewstate.h"

#include <QMap>

namespace undertone {

namespace {

const QMap<QString, QString>& pagesOfFigures()
{
    static const QMap<QString, QString> pages{
        {"radar", "compare"},        {"dimensions", "compare"},  {"needs", "compare"},
        {"temperaments", "compare"}, {"curve", "conversations"}, {"curves", "conversations"}};
    return pages;
}

} // namespace

QStringList pageViews()
{
    return {"overview", "items", "runs", "compare", "conversations", "label", "agreement"};
}
QStringList figureViews()
{
    return pagesOfFigures().keys();
}
QString pageOf(const QString& view)
{
    return pagesOfFigures().value(view, view);
}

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
