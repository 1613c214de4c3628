#include "pages/conversations/conversationspage.h"

#include "asking/questiondialogs.h"
#include "asking/translatedialog.h"
#include "controls/exportbutton.h"
#include "pages/label/codingdialog.h"
#include "ui/analysisview.h"
#include "ui/comparison.h"
#include "ui/desk.h"

#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>

namespace undertone {

ConversationsPage::ConversationsPage(Document& document)
    : Page(document, "conversations", tr("Conversations"))
    , m_query(document, nullptr)
    , m_reader(new ConversationReader(document))
    , m_livePanel(new LivePanel(document))
    , m_transcripts(new TranscriptsPanel(document, editableState()))
    , m_analyses(new AnalysisPanel(document))
    , m_curveExports(new ExportButton(document))
    , m_transcriptExports(new ExportButton(document))
{
    const QStringList formats{tr("JSON Lines (*.jsonl)"),
                              tr("CSV (*.csv)"),
                              tr("Excel (*.xlsx)"),
                              tr("WebVTT captions (*.vtt)"),
                              tr("ELAN, with labels (*.eaf)"),
                              tr("REFI-QDA project, with labels (*.qdpx)")};
    m_transcriptExports->addFigure(tr("This Conversation’s Curves…"), "curves", [this] {
        if (!m_transcripts->figure())
            throw Error(tr("This conversation has no labels to draw yet."));
        return m_transcripts->figure();
    });
    m_transcriptExports->addReport(
        tr("This Conversation…"), "conversation",
        [this] {
            return namedReport("conversations", {.sets = {m_transcripts->conversation().set},
                                                 .items = {m_transcripts->conversation().id}});
        },
        formats);
    m_transcriptExports->addReport(
        tr("All That Are Listed…"), "conversations",
        [this] { return namedReport("conversations", m_transcripts->filter()); }, formats);
    m_transcriptExports->addReport(
        tr("Table of the Matching Turns, with Labels…"), "turns",
        [this] { return namedReport("coded-turns", m_transcripts->filter()); });
    ExportButton* exports = m_curveExports;
    exports->addFigure(tr("This Conversation’s Curve…"), "curve", m_reader->curves());
    exports->addFigure(tr("All Curves…"), "curves", m_allCurves);
    exports->addReport(tr("Table of Curves…"), "conversations",
                       [this] { return namedReport("conversations", effectiveFilter()); });
    connect(m_translate, &QPushButton::clicked, this, &ConversationsPage::translate);
    addActions({m_thoughts, m_persona, m_ask, m_probe, m_translate, exports, m_transcriptExports,
                m_analyses->exports()});

    auto* views = new QWidget;
    views->setLayout(m_views);
    m_views->addWidget(m_reader);
    m_views->addWidget(new Card({m_allCurves}, 8));
    m_filters->setLayout(makeRow({m_simulator, m_first, m_second, m_need, m_temperament}));
    m_stored =
        makeSplitter(Qt::Horizontal, {new Card({m_search, m_sort, m_list}, 10), views}, {25, 75});
    QVBoxLayout* body = makeColumn({}, 12);
    m_topRow->setSpacing(8);
    m_topRow->addLayout(
        makeRow({m_imported, m_patterns, m_read, m_all, m_talk, m_questions, nullptr}), 1);
    m_topRow->addWidget(m_transcripts->filters(), 0, Qt::AlignLeft);
    m_topRow->addWidget(m_filters, 0, Qt::AlignLeft);
    body->addLayout(m_topRow);
    m_list->setMinimumWidth(230);
    body->addWidget(m_stored, 1);
    body->addWidget(m_livePanel, 1);
    body->addWidget(m_transcripts, 1);
    body->addWidget(m_analyses, 1);
    setBody(body);
    m_livePanel->hide();
    connect(&document.desk(), &Desk::memosChanged, this, &ConversationsPage::invalidate);
    connect(&document.desk(), &Desk::labelsChanged, this, &ConversationsPage::invalidate);
    connectControls();
}

void ConversationsPage::translate()
{
    if (showsTranscripts()) {
        const Conversation& open = m_transcripts->conversation();
        askToTranslate(
            this, document(),
            {.filter = {.sets = {open.set}, .items = {open.id}}, .conversations = {open.row}},
            {.filter = m_transcripts->filter()}, open.language);
        return;
    }
    const ResponseRow first = m_model.entries().value(m_list->currentIndex().row()).value(0);
    TranslationRequest listed{.filter = effectiveFilter()};
    listed.filter.kind = keyOf(Kind::Persona);
    askToTranslate(
        this, document(),
        {.filter = {.items = {first.ofItem->id}}, .conversations = m_reader->conversations()},
        listed, first.ofItem->language);
}

bool ConversationsPage::showsTranscripts() const
{
    const Catalogue& catalogue = document().catalogue();
    if (topicOfView(state().view) && !state().selection.contains("talk"))
        return true;
    return !catalogue.conversationSets.isEmpty() && !state().selection.contains("talk")
           && (state().view == "transcripts" || state().view == "timeline"
               || !catalogue.hasResults(Kind::Persona));
}

void ConversationsPage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    const bool fits =
        width() - 44
        >= m_topRow->itemAt(0)->sizeHint().width()
               + (showsTranscripts() ? m_transcripts->filters() : m_filters)->sizeHint().width();
    m_topRow->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void ConversationsPage::connectControls()
{
    m_thoughts->setObjectName("thoughts");
    m_persona->setObjectName("showPersona");
    m_first->setObjectName("first");
    m_second->setObjectName("second");
    m_all->setObjectName("allCurves");
    bindFilter(m_search, &QLineEdit::textEdited, &Filter::search);
    connect(m_simulator, &Picker::chosen, this, [this](const QString& simulator) {
        // A link may have narrowed these too, to what only the old simulator has.
        const Filter& old = state().filter;
        editableState().filter = {.models = old.models,
                                  .simulator = simulator,
                                  .search = old.search,
                                  .need = old.need,
                                  .temperament = old.temperament};
        refresh();
    });
    bindFilter(m_need, &Picker::chosen, &Filter::need);
    bindFilter(m_temperament, &Picker::chosen, &Filter::temperament);
    connect(m_first, &Picker::chosen, this, &ConversationsPage::chooseModels);
    connect(m_second, &Picker::chosen, this, &ConversationsPage::chooseModels);
    connect(m_sort, &Picker::chosen, this, [this](const QString& sort) {
        for (const char* key : {"item", "response", "turn"})
            editableState().selection.remove(key);
        editableState().selection["sort"] = sort;
        refresh();
    });
    for (const auto& [button, view] :
         {std::pair(m_imported, "transcripts"), std::pair(m_read, "conversations"),
          std::pair(m_all, "curves")}) {
        connect(button, &QPushButton::clicked, this, [this, name = QString(view)] {
            // Transcripts and simulations are narrowed by different things.
            const bool changesKind = showsTranscripts() != (name == "transcripts");
            if (changesKind)
                editableState() = {};
            else if (topicOfView(state().view))
                editableState().filter = {.sets = state().filter.sets};
            editableState().view = name;
            if (editableState().selection.take("talk").isUndefined() && !changesKind
                && name != "transcripts")
                syncControls(effectiveFilter());
            else
                invalidate();
        });
    }
    m_patterns->setObjectName("patterns");
    m_questions->setObjectName("questions");
    m_ask->setObjectName("ask");
    m_probe->setObjectName("probe");
    m_probe->setToolTip(tr("Draft personas who press on what went wrong in this conversation"));
    connect(m_questions, &QPushButton::clicked, this, [this] { restore({.view = "answers"}); });
    connect(m_ask, &QPushButton::clicked, this, [this] {
        askQuestion(this, document(),
                    {.sets = state().filter.sets, .speaker = state().filter.speaker});
    });
    connect(m_probe, &QPushButton::clicked, this, [this] {
        if (const qint64 open = showsTranscripts() ? m_transcripts->conversation().row
                                                   : m_reader->conversations().value(0))
            askToProbe(this, document(), open);
    });
    connect(m_patterns, &QPushButton::clicked, this, [this] {
        restore({.view = "transitions",
                 .filter = {.sets = showsTranscripts() && m_transcripts->conversation().row != 0
                                        ? QStringList{m_transcripts->conversation().set}
                                        : QStringList()}});
    });
    connect(m_analyses, &AnalysisPanel::stateChosen, this, &Page::restore);
    connect(m_analyses, &AnalysisPanel::remedyRequested, this,
            [this] { askToCode(this, document(), {.sets = state().filter.sets}, {}); });
    const auto openTalk = [this](qint64 response) {
        editableState().selection["talk"] = response;
        invalidate();
    };
    connect(m_transcripts, &TranscriptsPanel::counted, this, [this](const QString& text) {
        if (m_transcripts->isVisible())
            setSubtitle(text);
        resizeEvent(nullptr);
    });
    connect(m_talk, &QPushButton::clicked, this, [openTalk] { openTalk(0); });
    connect(m_livePanel, &LivePanel::opened, this, openTalk, Qt::QueuedConnection);
    for (const auto& [button, key] :
         {std::pair(m_thoughts, "thoughts"), std::pair(m_persona, "persona")}) {
        connect(button, &QPushButton::clicked, this, [this, name = QString(key)](bool on) {
            editableState().selection[name] = on;
            openCurrent();
        });
    }
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ConversationsPage::openCurrent);
    connect(m_list, &QListView::clicked, m_read, &QPushButton::click);
    connect(m_reader, &ConversationReader::turnChanged, this,
            [this](int turn) { editableState().selection["turn"] = turn; });
    connect(m_allCurves, &CurveFigure::conversationChosen, this, [this](qint64 response) {
        emit document().viewRequested({.view = "conversations",
                                       .filter = state().filter,
                                       .selection = {{"response", response}}});
    });
    connect(m_allCurves, &CurveFigure::modelChosen, this, [this](const QString& model) {
        ViewState next = state();
        next.filter.models = QStringList{model};
        emit document().viewRequested(next);
    });
}

Figure* ConversationsPage::figure(const QString& view)
{
    if (showsTranscripts())
        return topicOfView(view)    ? m_analyses->figure()
               : view == "timeline" ? m_transcripts->figure()
                                    : nullptr;
    if (m_model.entries().isEmpty() || (view != "curve" && view != "curves"))
        return nullptr;
    return view == "curves" ? m_allCurves : m_reader->curves();
}

QStringList ConversationsPage::modelsUnder(const QString& simulator) const
{
    return document().catalogue().distinct(
        &Catalogue::Results::model, [&](const Catalogue::Results& entry) {
            return entry.kind == Kind::Persona && entry.simulator == simulator;
        });
}

Filter ConversationsPage::effectiveFilter() const
{
    Filter filter = state().filter;
    filter.simulator = simulatorFor(document().catalogue(), filter);
    const QStringList known = modelsUnder(filter.simulator);
    filter.models.removeIf([&](const QString& model) { return !known.contains(model); });
    return filter;
}

void ConversationsPage::chooseModels()
{
    QStringList models =
        m_first->key().isEmpty() ? QStringList() : QStringList{m_first->key(), m_second->key()};
    models.removeAll(QString());
    models.removeDuplicates();
    editableState().filter.simulator = m_simulator->key();
    editableState().filter.models = models;
    refresh();
}

void ConversationsPage::refresh()
{
    const bool talking = state().selection.contains("talk");
    m_talk->setChecked(talking);
    m_livePanel->setVisible(talking);
    const bool imported = showsTranscripts();
    const Catalogue& catalogue = document().catalogue();
    m_imported->setVisible(!catalogue.conversationSets.isEmpty());
    const bool patterns = imported && topicOfView(state().view);
    m_imported->setChecked(imported && !patterns);
    m_patterns->setVisible(!catalogue.conversationSets.isEmpty());
    const bool questions = patterns && topicOfView(state().view)->tab == "questions";
    m_patterns->setChecked(patterns && !questions);
    m_questions->setChecked(questions);
    m_ask->setVisible(!talking);
    m_probe->setVisible(!talking && !patterns);
    m_analyses->setVisible(patterns);
    m_analyses->exports()->setVisible(patterns);
    for (QPushButton* toggle : {m_read, m_all})
        toggle->setVisible(catalogue.hasResults(Kind::Persona)
                           || catalogue.conversationSets.isEmpty());
    m_talk->setVisible(talking || !catalogue.setNames(Kind::Persona).isEmpty());
    for (QWidget* widget :
         QList<QWidget*>{m_stored, m_filters, m_thoughts, m_persona, m_curveExports})
        widget->setVisible(!talking && !imported);
    for (QWidget* widget :
         QList<QWidget*>{m_transcripts, m_transcripts->filters(), m_transcriptExports})
        widget->setVisible(imported && !patterns);
    m_translate->setVisible(!talking && !patterns);
    if (imported) {
        showBody();
        m_read->setChecked(false);
        m_all->setChecked(false);
        m_translate->setEnabled(true);
        if (patterns) {
            setSubtitle(questions ? tr("What a model judge answered, and whether to trust it")
                                  : tr("What the coded turns show"));
            m_analyses->open(state());
        } else {
            editableState().view = "transcripts";
            m_transcripts->refresh();
        }
        return;
    }
    if (talking) {
        showBody();
        setSubtitle(tr("Be the supporter yourself"));
        m_read->setChecked(false);
        m_all->setChecked(false);
        m_livePanel->open(state().selection["talk"].toInteger());
        return;
    }
    if (!document().catalogue().hasResults(Kind::Persona)) {
        const QString personas = document().catalogue().setNames(Kind::Persona).value(0);
        const QList<Invitation::Action> withPersonas{
            viewAction(tr("Run a model on personas"),
                       {.view = "runs", .filter = {.sets = {personas}}}),
            viewAction(tr("Talk to one yourself"),
                       {.view = "conversations", .selection = {{"talk", 0}}})};
        setSubtitle({});
        showInvitation({.icon = "conversations",
                        .title = tr("No conversations yet"),
                        .text = tr("Drop interviews, sessions or chats on this window: Word, text, "
                                   "captions, ELAN, Praat, tables or JSON. "
                                   "Or read how a simulated person’s emotion rose or fell with "
                                   "each of a model’s replies."),
                        .actions = personas.isEmpty() ? QList{importAction(), downloadAction()}
                                                      : withPersonas + QList{importAction()}});
        return;
    }
    showBody();
    syncControls(effectiveFilter());
    list(Query::firstRows);
}

void ConversationsPage::list(int most)
{
    Filter filter = effectiveFilter();
    const QString search = std::exchange(filter.search, {});
    const std::tuple of(filter, m_sort->key(), document().revision());
    if (m_listed && m_listed->of != of)
        m_listed.reset();
    using Found = std::pair<Listed, QList<Sides>>;
    m_query.run(
        [of, search, most, known = m_listed](Database& db) {
            const Listed listed =
                known ? *known
                      : Listed{.of = of,
                               .entries = findConversations(db, std::get<0>(of), std::get<1>(of))};
            return Found(listed, searchedConversations(db, listed.entries, search, most));
        },
        [this, search, most](const Found& found) {
            m_listed = found.first;
            const bool whole = search.isEmpty() || found.second.size() < most;
            if (!whole)
                list(Query::allRows);
            // A conversation that is open stays so, if it turns out to be among the later ones.
            showEntries(found.second, whole);
        });
}

void ConversationsPage::syncControls(const Filter& filter)
{
    const bool all = state().view == "curves";
    const QJsonObject& selection = state().selection;
    m_read->setChecked(!all);
    m_all->setChecked(all);
    m_views->setCurrentIndex(all ? 1 : 0);
    m_thoughts->setChecked(selection["thoughts"].toBool());
    m_persona->setChecked(selection["persona"].toBool());
    m_thoughts->setEnabled(!all);
    m_persona->setEnabled(!all);
    syncText(m_search, filter.search);

    const QStringList simulators = document().catalogue().distinct(
        &Catalogue::Results::simulator,
        [](const Catalogue::Results& entry) { return entry.kind == Kind::Persona; });
    m_simulator->setChoices(
        choicesOf(simulators, {},
                  [](const QString& name) { return tr("Simulator: %1").arg(name); }),
        filter.simulator);
    QStringList models = modelsUnder(filter.simulator);
    m_first->setChoices(choicesOf(models, tr("All respondents")), filter.models.value(0));
    models.removeAll(filter.models.value(0));
    m_second->setChoices(choicesOf(models, tr("Beside…")), filter.models.value(1));
    m_second->setEnabled(!filter.models.isEmpty() && !models.isEmpty());
    m_need->setChoices(choicesOf(needKeys(), tr("All needs"), groupName), filter.need);
    m_temperament->setChoices(choicesOf(temperamentKeys(), tr("All temperaments"), groupName),
                              filter.temperament);
    QList<Choice> sorts{{"persona", tr("In the personas’ order")},
                        {"lowest", tr("Lowest ending first")},
                        {"highest", tr("Highest ending first")}};
    if (filter.models.size() == 2)
        sorts.prepend({"gap", tr("Widest gap first")});
    m_sort->setChoices(sorts, selection["sort"].toString());
    resizeEvent(nullptr);
}

void ConversationsPage::showEntries(const QList<Sides>& entries, bool whole)
{
    const Filter filter = effectiveFilter();
    const bool paired = filter.models.size() == 2;
    const auto count = static_cast<int>(entries.size());
    setSubtitle(!whole ? tr("Searching…")
                : paired
                    ? tr("Two respondents with the same %Ln simulated person(s)", nullptr, count)

                    : tr("%Ln conversation(s) with a simulated person", nullptr, count));
    QList<ResponseRow> rows;
    rows.reserve(entries.size() * entries.value(0).size());
    for (const Sides& sides : entries)
        rows += sides;
    rows.removeIf([](const ResponseRow& row) { return !row.result.score; });
    if (whole)
        m_allCurves->showAll(rows);

    // The same conversation if it is still listed, or else the same persona.
    const QJsonObject selection = state().selection;
    auto chosen = std::ranges::find_if(entries, [&](const Sides& sides) {
        return sides.first().row == selection["response"].toInteger()
               || sides.last().row == selection["response"].toInteger();
    });
    if (chosen == entries.end())
        chosen = std::ranges::find(entries, selection["item"].toInteger(),
                                   [](const Sides& sides) { return sides.first().itemRow; });
    m_model.setEntries(entries, !paired && filter.models.size() != 1);
    if (entries.isEmpty())
        openCurrent();
    else if (whole || chosen != entries.end())
        m_list->setCurrentIndex(m_model.index(
            chosen == entries.end() ? 0 : static_cast<int>(chosen - entries.begin())));
}

void ConversationsPage::openCurrent()
{
    const Sides sides = m_model.entries().value(m_list->currentIndex().row());
    QJsonObject& selection = editableState().selection;
    if (selection.value("response").toInteger() != sides.value(0).row)
        selection.remove("turn");
    m_translate->setEnabled(!sides.isEmpty());
    selection["response"] = sides.value(0).row;
    selection["item"] = sides.value(0).itemRow;
    m_reader->open(sides,
                   {.thoughts = m_thoughts->isChecked(),
                    .persona = m_persona->isChecked(),
                    .translations = document().catalogue().translations},
                   selection.value("turn").toInt(1));
}

} // namespace undertone
