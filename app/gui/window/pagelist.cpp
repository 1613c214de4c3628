#include "window/pagelist.h"

#include "pages/agreement/agreementpage.h"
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

QList<PageEntry> pageEntries(bool blind)
{
    const PageEntry label{"label", Tr::tr("Label"), make<LabelPage>};
    if (blind)
        return {label};
    return {{"overview", Tr::tr("Overview"), make<OverviewPage>},
            {"items", Tr::tr("Items"), make<ItemsPage>},
            {"runs", Tr::tr("Runs"), make<RunsPage>},
            {"compare", Tr::tr("Compare"), make<ComparePage>},
            {"conversations", Tr::tr("Conversations"), make<ConversationsPage>},
            label,
            {"agreement", Tr::tr("Agreement"), make<AgreementPage>}};
}

} // namespace undertone
