#pragma once

#include "pages/label/codingpane.h"
#include "pages/label/cueeditor.h"
#include "pages/label/noteeditor.h"
#include "sound/recordingbar.h"
#include "ui/desk.h"

namespace undertone {

class Document;

/// The present case with its questions. It is built for one codebook and one round's rules.
class DeskView : public QWidget
{
    Q_OBJECT

public:
    explicit DeskView(Document& document);

    bool fitsDesk() const
    {
        return m_codebook == m_desk.codebook() && m_rules == m_desk.round().rules;
    }

    /// Puts the keyboard on the first question that has no answer.
    void focusOpenQuestion();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCaseCard();
    QWidget* makeFormCard();
    QWidget* makeQuestion(const Variable& variable);
    QWidget* makeNumberQuestion(const Variable& variable);
    void watch(CodeGroup* group);
    void showGuide(const Variable& variable, const QString& code);
    void showUnit();
    void syncLabels();
    /// False if there is no further question that way.
    bool moveFocus(int step);
    void showRecording();
    bool pressConversationKey(const QKeyEvent& event);
    void typeInCase(QKeyEvent* event);
    void toggleMark(const QString& variable);
    void next();

    Document& m_document;
    Desk& m_desk;
    Codebook m_codebook;
    ElidedLabel* m_question = new ElidedLabel("heading");
    DeskRules m_rules;
    // The case is shown in one of the first two, which the next two then point to.
    CaseView* m_case = nullptr;
    CodingPane* m_conversation = nullptr;
    QWidget* m_textView = nullptr;
    SelectableText* m_text = nullptr;
    RecordingBar* m_recording = nullptr;   ///< Only in a round with sound.
    std::pair<QString, QString> m_pointed; ///< The variable and the code that the guide explains.
    QPushButton* m_addCode = makeButton(tr("Add a code…  +"), "link");
    QPushButton* m_codeMemo = makeButton(tr("Memo on this code…"), "link");
    ProseView* m_guide = new ProseView(tr("Codebook"));
    QScrollArea* m_form = nullptr;
    QList<QWidget*> m_questions; ///< What takes the keyboard for each, named after its variable.
    QList<CueEditor*> m_cues;
    QList<NoteEditor*> m_notes;
    QPushButton* m_back = makeButton(tr("← Back"));
    QPushButton* m_flag = makeToggle(tr("Flag  F"));
    QPushButton* m_skip = makeToggle(tr("Skip  S"));
    bool m_isTyping = false; ///< A number's field keeps its text, even while that is no label.
    QLabel* m_key = makeParagraph({}, "strong");
    QPushButton* m_commit = makeButton(tr("Commit my answer, and see the model’s  M"), "link");
    QPushButton* m_next = makeButton(tr("Next  ↵"), "primary");
};

} // namespace undertone
