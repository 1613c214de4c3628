#pragma once

#include "analysis/conversations/transcriptcontents.h"
#include "domain/conversation/translation.h"
#include "store/responses.h"
#include "ui/analysisview.h"
#include "ui/comparison.h"

namespace undertone {

/// What a view looks like in a talk. Every person's name in it has been replaced by a number.
struct SceneContents
{
    enum class Form { Title, Radar, Dots, Analysis, Curves, Conversation, Transcript, Item };

    Form form = Form::Title;
    ViewState pinned{}; ///< The view with its defaults filled in, so that new data cannot change
                        ///< what it is about.
    QString title{};    ///< A proposal.
    QString finding{};
    QString footer{};  ///< The data and their origin.
    QString warning{}; ///< If not empty, the first step is a content note with this text.

    Comparison comparison{};
    AnalysisView view{};
    Item item{};
    QList<ResponseRow> responses{};
    QList<QList<Exchange>> turns{}; ///< Of each simulation.
    undertone::Conversation
        transcript{}; ///< An imported one's spoken turns, which come two to a step.
    TranscriptContents
        timeline{};        ///< All of that one, with those of its tracks that are to be drawn.
    QStringList replies{}; ///< Of each response to an open item.
    Translation translation{};
    QHash<QString, QString> realNames{};
    NameMask names{};        ///< The study's names to replace.
    bool isWithheld = false; ///< Its text is private, so it is a title that says so.

    /// The speaker's title, or else the proposed one, as the audience may see it.
    QString titleFor(const QString& given) const;

    /// Not counting a content note.
    int steps() const;
    int turnCount() const;
    /// Whether a conversation has one step alone: its whole curve, with the strongest thoughts.
    bool isBrief() const { return pinned.selection["brief"].toBool(); }

    /// The rows of an analysis that are written out, since its chart does not show them.
    QList<qsizetype> rowsInWords() const;
    static constexpr qsizetype rowsToAStep = 2;
    /// A view that one of its figures asked for, with the names that the study knows.
    ViewState unmasked(ViewState state) const;
};

/// Never throws for a view that has lost its data: it is then a title that says so.
SceneContents loadScene(Database& db, const Catalogue& catalogue, const ViewState& state);

} // namespace undertone
