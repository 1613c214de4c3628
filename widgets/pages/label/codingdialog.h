#pragma once

#include "controls/pickers.h"
#include "domain/conversation/conversation.h"
#include "domain/filter.h"
#include "domain/labelling/round.h"

#include <QCheckBox>
#include <QGridLayout>

namespace undertone {

class Document;

/// What a round's raters see, hear and may do.
class RulesForm : public QWidget
{
    Q_OBJECT

public:
    RulesForm();

    /// With `rules.sequential`, it asks whose turns each variable is about. For a round with no
    /// cases yet, it proposes speakers for the variables that are named after a role.
    void setRound(const Codebook& codebook, const QStringList& speakers, const DeskRules& rules,
                  bool isNew);
    DeskRules rules() const;

private:
    bool m_isSequential = false;
    QMap<QString, Picker*> m_pickers; ///< By variable.
    QGridLayout* m_grid = new QGridLayout;
    QCheckBox* m_hidesLater = new QCheckBox(tr("Hide each turn until the rater reaches it"));
    QCheckBox* m_withSound = new QCheckBox(tr("With sound, where a conversation has a recording"));
    QCheckBox* m_newCodes = new QCheckBox(tr("Raters may add codes as they read"));
};

/// Puts the open conversation, or all that are listed, into a sequential round, and opens it at the
/// desk.
void askToCode(QWidget* parent, Document& document, const Filter& listed, const Conversation& open);

} // namespace undertone
