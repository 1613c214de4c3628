#pragma once

#include <QList>
#include <QString>

namespace undertone {

class Desk;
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
/// A blind rater has the Label page alone, and a participant their session.
QList<PageEntry> pagesFor(const Desk& desk);

} // namespace undertone
