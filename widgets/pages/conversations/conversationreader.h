#pragma once

#include "charts/curvefigure.h"
#include "controls/controls.h"
#include "transcript/transcriptview.h"
#include "ui/conversationsmodel.h"
#include "ui/query.h"

#include <array>

namespace undertone {

/// One conversation or a pair: the curves above the transcripts, each following the other.
class ConversationReader : public QWidget
{
    Q_OBJECT

public:
    struct Extras
    {
        bool thoughts = false;
        bool persona = false;
        qint64 translations = 0; ///< How many the study has; a change may have brought this one's.

        bool operator==(const Extras&) const = default;
    };

    explicit ConversationReader(Document& document);

    void open(const Sides& sides, Extras extras, int turn);
    QList<qint64> conversations() const;
    CurveFigure* curves() const { return m_curves; }

signals:
    void turnChanged(int turn);

private:
    struct Side
    {
        QLabel* marker = makeLabel();
        ElidedLabel* name = new ElidedLabel("heading");
        TranscriptView* transcript = new TranscriptView;
        Card* card = new Card({}, 14);
    };

    void goToTurn(int turn, const TranscriptView* leader = nullptr);

    Query m_query;
    CurveFigure* m_curves = new CurveFigure;
    ProseView* m_persona = new ProseView(tr("Persona"));
    Card* m_personaCard = new Card({m_persona}, 14);

    std::array<Side, 2> m_sides;
    QList<qint64> m_open;
    Extras m_extras;
};

} // namespace undertone
