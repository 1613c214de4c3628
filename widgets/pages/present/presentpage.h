#pragma once

#include "controls/page.h"
#include "domain/scene.h"
#include "ui/query.h"

#include <QListWidget>
#include <QPlainTextEdit>

namespace undertone {

class Stage;

/// The talk's scenes, with a preview of one. Its selection holds "scene" and "step", both from 1.
class PresentPage : public Page
{
    Q_OBJECT

public:
    explicit PresentPage(Document& document);

protected:
    void refresh() override;

private:
    QWidget* makeList();
    QWidget* makeEditor();
    void openScene(int place);
    void saveText();
    void move(int by);
    void storeOrder();
    void remove();

    Query m_query;
    QList<Scene> m_scenes;
    Scene m_open;
    Stage* m_stage;
    QListWidget* m_list = new QListWidget;
    QLineEdit* m_title = makeField("title", {});
    QPlainTextEdit* m_text = makeTextBox("text", {}, 76);
    QWidget* m_textBox = captioned(tr("Under the title"), m_text);
    QPlainTextEdit* m_notes = makeTextBox("notes", {}, 76);
    QLabel* m_steps = makeLabel({}, "muted");
};

/// Asks for a title and notes, and puts the view last in the talk.
void askToAddScene(QWidget* parent, Document& document, const ViewState& state);

/// Goes full screen at this scene. Throws if the talk has none.
void startTalk(QWidget* owner, Document& document, qsizetype first);

/// Removes every scene, once the user has agreed.
void askToStartNewTalk(QWidget* parent, Document& document);

/// These ask where to save.
void askToSaveTalk(QWidget* parent, Document& document);
void askToSaveFindings(QWidget* parent, Document& document);

} // namespace undertone
