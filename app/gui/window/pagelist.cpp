#include "window/pagelist.h"

#include "pages/agreement/agreementpage.h"
#include "pages/compare/comparepage.h"
#include "pages/conversations/conversationspage.h"
#include "pages/items/itemspage.h"
#include "pages/label/labelpage.h"
#include "pages/overview/overviewpage.h"
#include "pages/people/peoplepage.h"
#include "pages/present/presentpage.h"
#include "pages/runs/runspage.h"
#include "pages/session/sessionpage.h"
#include "ui/desk.h"

namespace undertone {

namespace {

template <typename SomePage>
Page* make(Document& document)
{
    return new SomePage(document);
}

} // namespace

QList<PageEntry> pagesFor(const Desk& desk)
{
    if (!desk.session().isEmpty())
        return {{"session", {}, make<SessionPage>}};
    QList<PageEntry> entries = pageEntries();
    entries.removeIf(
        [&](const PageEntry& entry) { return desk.isBlind() && entry.view != "label"; });
    return entries;
}

QList<PageEntry> pageEntries()
{
    return {{"overview", Tr::tr("Overview"), make<OverviewPage>},
            {"items", Tr::tr("Items"), make<ItemsPage>},
            {"runs", Tr::tr("Runs"), make<RunsPage>},
            {"compare", Tr::tr("Compare"), make<ComparePage>},
            {"conversations", Tr::tr("Conversations"), make<ConversationsPage>},
            {"label", Tr::tr("Label"), make<LabelPage>},
            {"agreement", Tr::tr("Agreement"), make<AgreementPage>},
            {"people", Tr::tr("People"), make<PeoplePage>},
            {"present", Tr::tr("Present"), make<PresentPage>}};
}

} // namespace undertone
