#include "ui/masks.h"

#include "domain/error.h"
#include "domain/labelling/people.h"
#include "store/labelling/raters.h"
#include "store/privacies.h"

namespace undertone {

Masks::Masks(Database& db, const Catalogue& catalogue)
{
    QStringList names;
    for (const Rater& rater : loadRaters(db)) {
        if (rater.origin != Origin::Model)
            names << rater.name;
    }
    for (const Catalogue::Results& entry : catalogue.results) {
        if (entry.origin == Origin::Person && entry.model != peopleGroup)
            names << entry.model;
    }
    for (const Catalogue::Judging& entry : catalogue.judgings) {
        if (entry.origin == Origin::Person)
            names << entry.judge;
    }
    names.removeDuplicates();
    for (const QString& name : std::as_const(names))
        m_masks.insert(name, Tr::tr("Person %1").arg(m_masks.size() + 1));

    // An imported respondent can be called after a person too.
    const NameMask listed(loadNames(db));
    for (const Catalogue::Results& entry : catalogue.results) {
        if (const QString masked = listed.masked(entry.model);
            masked != entry.model && !m_masks.contains(entry.model)) {
            m_masks.insert(entry.model, masked);
            names << entry.model;
        }
    }

    // A name such as "1" is covered only where it is a whole cell, or it would spoil the figures.
    names.removeIf([](const QString& name) {
        return std::ranges::none_of(name, [](QChar c) { return c.isLetter(); });
    });
    std::ranges::stable_sort(names, std::greater(),
                             [](const QString& name) { return name.size(); });
    for (QString& name : names)
        name = QRegularExpression::escape(name);
    m_names.setPattern(names.isEmpty()
                           ? QString("(?!)")
                           : QString("(?<![A-Za-z0-9])(?:" + names.join('|') + ")(?![A-Za-z0-9])"));
}

QString Masks::covered(QString text) const
{
    if (m_masks.contains(text))
        return m_masks.value(text);
    for (auto match = m_names.match(text); match.hasMatch();) {
        const QString mask = m_masks.value(match.captured());
        const qsizetype start = match.capturedStart();
        text.replace(start, match.capturedLength(), mask);
        match = m_names.match(text, start + mask.size());
    }
    return text;
}

void Masks::cover(Score& score) const
{
    score.model = m_masks.value(score.model, score.model);
}

void Masks::cover(SceneContents& scene) const
{
    if (m_masks.isEmpty())
        return;
    for (const auto& [name, mask] : m_masks.asKeyValueRange())
        scene.realNames.insert(mask, name);
    Analysis& analysis = scene.view.analysis;
    if (!scene.pinned.view.isEmpty()) // A title's words are the speaker's own.
        scene.finding = covered(scene.finding);
    for (QString* text : {&scene.footer, &analysis.finding, &analysis.lack.text,
                          &analysis.chart.legend, &scene.view.scopeName})
        *text = covered(*text);
    for (QStringList* texts : {&analysis.report.notes, &analysis.warnings})
        std::ranges::transform(*texts, texts->begin(),
                               [this](const QString& text) { return covered(text); });
    for (Column& column : analysis.report.columns)
        column.title = covered(column.title);
    for (Report::Row& row : analysis.report.rows) {
        for (QJsonValue& cell : row)
            cell = cell.isString() ? covered(cell.toString()) : cell;
    }
    for (const auto& [name, row] : QHash(scene.view.respondents).asKeyValueRange())
        scene.view.respondents.insert(m_masks.value(name, name), row);
    for (ResponseRow& row : scene.responses) {
        const auto masked = std::make_shared<RunFacts>(*row.ofRun);
        masked->model = m_masks.value(masked->model, masked->model);
        row.ofRun = masked;
    }
    scene.comparison.leader = m_masks.value(scene.comparison.leader, scene.comparison.leader);
    for (Comparison::Entry& entry : scene.comparison.entries) {
        cover(entry.overall);
        for (QMap<QString, Score>* scores : {&entry.onAxes, &entry.inRows}) {
            for (Score& score : *scores)
                cover(score);
        }
    }
}

} // namespace undertone
