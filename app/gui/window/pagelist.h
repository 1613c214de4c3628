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

/// In the order of the side bar.
QList<PageEntry> pageEntries();

} // namespace undertone
