#pragma once

#include "common/page.h"
#include "common/table.h"
#include "pages/runs/runform.h"
#include "ui/query.h"
#include "ui/reportmodel.h"

namespace undertone {

class RunsPage : public Page
{
    Q_OBJECT

public:
    explicit RunsPage(Document& document);

protected:
    void refresh() override;

private:
    void syncButtons();
    void resume();
    QJsonValue current(const QString& column) const;

    ReportModel m_model;
    Query m_query;
    RunForm* m_form = new RunForm;
    Table* m_table = new Table(&m_model, tr("Runs"));
    QPushButton* m_results = makeButton(tr("See results"));
    QPushButton* m_resume = makeButton(tr("Resume"));
};

} // namespace undertone
