#pragma once

#include "domain/filter.h"

namespace undertone {

/// What a page shows. Back, --view and reopening a study where it was left all use this value.
struct ViewState
{
    QString view{}; ///< A page's name, or a figure's.
    Filter filter{};
    QJsonObject selection{}; ///< The rest, which only that page understands.

    bool operator==(const ViewState&) const = default;
};

QJsonObject toJson(const ViewState& state);
ViewState viewStateFromJson(const QJsonObject& object);

} // namespace undertone
