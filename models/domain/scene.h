#pragma once

#include "domain/viewstate.h"

namespace undertone {

/// One part of a talk: a view, drawn afresh from the study each time. Without a view, it is a
/// title.
struct Scene
{
    qint64 row = 0;
    QString title{};
    QString notes{};
    ViewState state{};
};

} // namespace undertone
