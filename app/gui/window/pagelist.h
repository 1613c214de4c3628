#pragma once

#include <QList>
#include <QString>

namespace undertone {

class Document;
class Page;

struct PageEntry
{
    QString view{}; ///< Also the name of its icon.
    QString name{};
    Page* (*make)(Document&) = nullptr;
};

/// In the order of the side bar. A blind rater has the Label page alone.
QList<PageEntry> pageEntries(bool blind = false);

} // namespace undertone
