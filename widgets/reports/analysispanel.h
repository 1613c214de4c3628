#pragma once

#include "controls/pickers.h"
#include "reports/analysisbody.h"
#include "ui/query.h"

#include <QListWidget>
#include <QTimer>

namespace undertone {

class ExportButton;

/// One tab's analyses: a list of them with their filters, beside the chosen one.
class AnalysisPanel : public QWidget
{
    Q_OBJECT

public:
    explicit AnalysisPanel(Document& document);

    /// The state's view is a topic's key.
    void open(const ViewState& state);

    /// Throws, with what is lacking, if there is nothing to draw.
    Figure* figure() const;

    ExportButton* exports() const { return m_exports; }

signals:
    /// The user has chosen another analysis, scope or respondent.
    void stateChosen(const undertone::ViewState& state);

    void described(const QString& scope);
    /// One that the page supplies.
    void remedyRequested(const undertone::Lack& lack);

private:
    void connectControls();
    void listTopics(const Topic& topic);
    void showView(const AnalysisView& view);
    void chooseTopic(const QString& key);
    void chooseModels(const QStringList& models);
    void remedy();
    QString chosenVariable() const;
    void showChoices(const QList<FilterChoice>& choices);
    void choose(const QString& field, const QString& value);

    Document& m_document;
    ViewState m_state;
    QStringList m_pair; ///< The two respondents who were last compared.
    AnalysisView m_view;
    Query m_query;
    QTimer m_slow;
    QListWidget* m_topics = new QListWidget;
    Picker* m_scope = new Picker(tr("Results"));
    Picker* m_first = new Picker(tr("First respondent"));
    Picker* m_second = new Picker(tr("Second respondent"));
    MultiPicker* m_models = new MultiPicker(tr("Respondents"));
    QWidget* m_scopeBox = captioned(tr("Results"), m_scope);
    QWidget* m_firstBox = captioned(tr("First"), m_first);
    QWidget* m_secondBox = captioned(tr("Second"), m_second);
    QWidget* m_modelsBox = captioned(tr("Respondents"), m_models);
    QVBoxLayout* m_choiceColumn = makeColumn({});
    QMap<QString, Picker*> m_choices; ///< By the field of the filter that each sets.
    QPushButton* m_narrowing = makeToggle({});
    QPushButton* m_judge = makeButton(tr("Have a model judge…"));
    QPushButton* m_judgeYourself = makeButton(tr("Judge pairs yourself…"));
    QPushButton* m_reword = makeButton(tr("Reword, or ask of all…"));
    QPushButton* m_checkJudge = makeButton(tr("Check the judge…"));
    QPushButton* m_label = makeButton({}, "primary");
    AnalysisBody* m_body = new AnalysisBody;
    ExportButton* m_exports;
};

} // namespace undertone
