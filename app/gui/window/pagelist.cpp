#include "window/pagelist.h"

#include "pages/compare/comparepage.h"
#include "pages/conversations/conversationspage.h"
#include "pages/items/itemspage.h"
#include "pages/label/labelpage.h"
#include "pages/overview/overviewpage.h"
#include "pages/runs/runspage.h"

namespace undertone {

namespace {

template <typename SomePage>
Page* make(Document& document)
{
    return new SomePage(document);
}

} // namespace

QList<PageEntry> pageEntries()
{
    return {{"overview", Tr::tr("Overview"), make<OverviewPage>},
            {"items", Tr::tr("Items"), make<ItemsPage>},
            {"runs", Tr::tr("Runs"), make<RunsPage>},
            {"compare", Tr::tr("Compare"), make<ComparePage>},
            {"conversations", Tr::tr("Conversations"), make<ConversationsPage>},
            {"label", Tr::tr("Label"), make<LabelPage>}};
}

} // namespace undertone
