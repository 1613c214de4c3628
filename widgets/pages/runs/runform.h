#pragma once

#include "common/controls.h"
#include "common/pickers.h"
#include "jobs/runplan.h"
#include "store/catalogue.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace undertone {

/// Who is to answer, and what.
class RunForm : public Card
{
    Q_OBJECT

public:
    RunForm();

    /// An empty `set` leaves the choice as it is.
    void setCatalogue(const Catalogue& catalogue, const QString& set);
    void setBusy(bool busy) { m_start->setEnabled(!busy); }
    RunRequest request() const;

signals:
    void started();

private:
    QWidget* makeServerFields();
    void sync();
    void start();

    Catalogue m_catalogue;
    Picker* m_respondent = new Picker(tr("Who answers"));
    QLabel* m_about = makeParagraph({}, "small");
    QLineEdit* m_url = new QLineEdit;
    QLineEdit* m_model = new QLineEdit;
    QLineEdit* m_key = new QLineEdit;
    QDoubleSpinBox* m_temperature = new QDoubleSpinBox;
    QSpinBox* m_maxTokens = makeNumberField(0, 1'000'000, 0, tr("Server’s"));
    QSpinBox* m_parallel = makeNumberField(1, 256, RunRequest().parallel);
    QWidget* m_server = makeServerFields();
    Picker* m_set = new Picker(tr("Set"));
    Picker* m_language = new Picker(tr("Language"));
    QSpinBox* m_limit = makeNumberField(0, 1'000'000, 0, tr("All"));
    QSpinBox* m_repeats = makeNumberField(1, 1000, 1);
    QCheckBox* m_shuffle = new QCheckBox(tr("Shuffle the options"));
    QLabel* m_size = makeLabel({}, "muted");
    QPushButton* m_start = makeButton(tr("Start run"), "primary");
};

} // namespace undertone
