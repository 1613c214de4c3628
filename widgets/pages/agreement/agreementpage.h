#pragma once

#include "charts/figure.h"
#include "controls/page.h"
#include "pages/agreement/agreementtab.h"

namespace undertone {

/// The lead's desk. Its selection holds "tab", and whatever that tab needs.
class AgreementPage : public Page
{
    Q_OBJECT

public:
    explicit AgreementPage(Document& document);

    ViewState sceneState() const override;

protected:
    void refresh() override;

private:
    struct Tab
    {
        QString key{};
        QPushButton* button = nullptr;
        AgreementTab* body = nullptr;
    };

    void addTab(const QString& key, const QString& name, AgreementTab* body);
    void setUpActions();

    QList<Tab> m_tabs;
    std::unique_ptr<Figure> m_figure; ///< Made only to be exported.
    QHBoxLayout* m_tabRow = makeRow({});
    QStackedLayout* m_bodies = new QStackedLayout;
    Picker* m_round = new Picker(tr("Round"));
};

} // namespace undertone
