#pragma once

#include "domain/scene.h"
#include "stage/stage.h"

#include <QElapsedTimer>
#include <QPointer>

class QLabel;
class QScreen;

namespace undertone {

class Document;
class ProseView;

/// A talk under way: the audience's full-screen window, and with a second screen, the speaker's.
/// It only reads the study. It deletes itself when the talk ends.
class Showing : public QObject
{
    Q_OBJECT

public:
    /// The speaker's screen is the one that `owner` is on.
    Showing(QWidget* owner, Document& document, const QList<Scene>& scenes, qsizetype first);
    ~Showing() override;

    Stage& stage() { return *m_stage; }
    QWidget& speakersWindow() { return *m_speaker; }
    qsizetype place() const { return m_place; }

    /// With two or more, the audience gets one that is not the owner's.
    void placeOn(const QList<QScreen*>& screens);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeSpeakersWindow();
    bool press(const QKeyEvent& event);
    /// A step past a scene's last is its last.
    void goTo(qsizetype place, int step);
    void advance(int direction);
    void find(const ViewState& within);
    void detour(const ViewState& state);
    void comeBack();
    void syncSpeaker();

    QWidget* m_owner;
    Document& m_document;
    QList<Scene> m_scenes;
    QHash<qsizetype, SceneContents> m_loaded;
    qsizetype m_place;
    std::optional<int> m_leftAt; ///< During a detour, the scene's step to return to.
    QElapsedTimer m_clock;
    std::unique_ptr<Stage> m_stage = std::make_unique<Stage>();
    std::unique_ptr<QWidget> m_speaker;
    Stage* m_next = new Stage;
    ProseView* m_notes = nullptr;
    QLabel* m_where = nullptr;
};

} // namespace undertone
