#include "pages/conversations/transcriptspanel.h"

#include "pages/label/codingdialog.h"
#include "ui/desk.h"
#include "ui/document.h"

#include <QSplitter>

namespace undertone {

namespace {

QList<Choice> facetChoices(const QMap<QString, QStringList>& facets, const QString& none)
{
    QList<Choice> choices{{.name = none}};
    for (const auto& [name, values] : facets.asKeyValueRange()) {
        for (const QString& value : values)
            choices.append(
                {name + '=' + value, Tr::tr("%1: %2").arg(name, value.simplified().left(50))});
    }
    return choices;
}

} // namespace

TranscriptsPanel::TranscriptsPanel(Document& document, ViewState& state)
    : m_document(document)
    , m_state(state)
    , m_query(document, nullptr)
    , m_reader(new TranscriptReader(document))
{
    for (const auto& [picker, name] : {std::pair(m_set, "set"), std::pair(m_speaker, "speaker"),
                                       std::pair(m_field, "field"), std::pair(m_label, "label")}) {
        picker->setObjectName(name);
        picker->setMaximumWidth(220);
        connect(picker, &Picker::chosen, this, &TranscriptsPanel::narrow);
    }
    m_filters->setLayout(makeRow({m_set, m_speaker, m_field, m_label}));
    m_list->setMinimumWidth(230);
    setLayout(makeColumn(
        {makeSplitter(Qt::Horizontal, {new Card({m_search, m_list}, 10), m_reader}, {25, 75})}));
    connect(m_search, &QLineEdit::textEdited, this, &TranscriptsPanel::narrow);
    connect(&document.desk(), &Desk::labelsChanged, this, [this] { m_facetsOf = {{}, -1}; });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &TranscriptsPanel::openCurrent);
    connect(m_reader, &TranscriptReader::codingRequested, this,
            [this] { askToCode(this, m_document, filter(), conversation()); });
    connect(m_reader, &TranscriptReader::tracksDrawn, this,
            [this](const QJsonObject& tracks) { m_state.selection["tracks"] = tracks; });
    connect(m_reader, &TranscriptReader::turnChanged, this,
            [this](int turn) { m_state.selection["turn"] = turn; });
}

Filter TranscriptsPanel::filter() const
{
    const Filter& own = m_state.filter;
    // The state keeps a set that the catalogue lacks, since that may only have yet to hear of it.
    QStringList sets = own.sets;
    sets.removeIf([this](const QString& set) {
        return std::ranges::count(m_document.catalogue().conversationSets, set,
                                  &Catalogue::Set::name)
               == 0;
    });
    return {.sets = sets,
            .language = own.language,
            .search = own.search,
            .kind = conversationKind,
            .where = own.where,
            .items = own.items,
            .speaker = own.speaker};
}

void TranscriptsPanel::narrow()
{
    QStringList sets{m_set->key()};
    QStringList where{m_field->key(), m_label->key()};
    sets.removeAll(QString());
    where.removeAll(QString());
    // Another set has other speakers, fields and labels.
    m_state.filter = sets == filter().sets ? Filter{.sets = sets,
                                                    .search = m_search->text(),
                                                    .where = where,
                                                    .speaker = m_speaker->key()}
                                           : Filter{.sets = sets, .search = m_search->text()};
    m_state.selection.remove("turn");
    refresh();
}

void TranscriptsPanel::refresh()
{
    QStringList sets;
    std::ranges::transform(m_document.catalogue().conversationSets, std::back_inserter(sets),
                           &Catalogue::Set::name);
    sets.removeDuplicates();

    m_set->setChoices(choicesOf(sets, tr("All sets")), m_state.filter.sets.value(0));
    syncText(m_search, m_state.filter.search);
    const std::pair of(filter().sets, m_document.revision());
    m_query.run([within = filter(), withFacets = of != m_facetsOf](
                    Database& db) { return listTranscripts(db, within, withFacets); },
                [this, of](const TranscriptListing& listing) {
                    m_facets = listing.facets.value_or(m_facets);
                    m_facetsOf = of;
                    showFacets();
                    showRows(listing.rows);
                });
}

void TranscriptsPanel::showFacets()
{
    m_speaker->setChoices(choicesOf(m_facets.speakers, tr("All speakers")), m_state.filter.speaker);
    for (const auto& [picker, choices] :
         {std::pair(m_field, facetChoices(m_facets.fields, tr("Any field"))),
          std::pair(m_label, facetChoices(m_facets.labels, tr("Any label")))}) {
        const auto chosen =
            std::ranges::find_first_of(choices, m_state.filter.where, {}, &Choice::key);
        picker->setChoices(choices, chosen == choices.end() ? QString() : chosen->key);
        picker->setVisible(choices.size() > 1);
    }
}

void TranscriptsPanel::showRows(const QList<ConversationRow>& rows)
{
    int turns = 0;
    for (const ConversationRow& row : rows)
        turns += row.turns;
    emit counted(Tr::tr("%Ln conversation(s) with %1", nullptr, static_cast<int>(rows.size()))
                     .arg(Tr::tr("%Ln turn(s)", nullptr, turns)));
    const auto chosen = std::ranges::find(rows, m_state.selection.value("conversation").toInteger(),
                                          &ConversationRow::row);
    m_model.setRows(rows);
    const QModelIndex index =
        m_model.index(chosen == rows.end() ? 0 : static_cast<int>(chosen - rows.begin()));
    if (index == m_list->currentIndex())
        openCurrent();
    else
        m_list->setCurrentIndex(index);
}

void TranscriptsPanel::openCurrent()
{
    const qint64 row = m_model.rows().value(m_list->currentIndex().row()).row;
    if (m_state.selection.value("conversation").toInteger() != row)
        m_state.selection.remove("turn");
    m_state.selection["conversation"] = row;
    m_reader->open(row, withField(filter(), "variable", m_state.filter.variable),
                   m_state.selection.value("turn").toInt());
}

} // namespace undertone
