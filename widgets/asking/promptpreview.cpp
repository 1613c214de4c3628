#include "asking/promptpreview.h"

#include "domain/error.h"
#include "transcript/proseview.h"

namespace undertone {
PromptPreview::PromptPreview(Document& document, QWidget* action)
    : m_query(document, nullptr)
    , m_prompt(new ProseView(tr("The first prompt")))
{
    m_heading->setText(tr("The first prompt"));
    QHBoxLayout* heading = makeRow({});
    heading->addWidget(m_heading, 1);
    if (action)
        heading->addWidget(action);
    auto* card = new Card({m_prompt}, 12);
    card->column()->insertLayout(0, heading);
    QVBoxLayout* column = makeColumn({card, m_count}, 10);
    column->setStretch(0, 1);
    setLayout(column);
}

void PromptPreview::load(const std::function<Contents(Database&)>& read)
{
    m_query.run(
        [read](Database& db) {
            try {
                return read(db);
            } catch (const Error& error) {
                return Contents{.count = error.message()};
            }
        },
        [this](const Contents& contents) {
            constexpr int longest = 20'000;
            m_heading->setText(contents.version.isEmpty()
                                   ? tr("The first prompt")
                                   : tr("The first prompt, version %1").arg(contents.version));
            ProseView::Writer(*m_prompt).paragraph().text(
                contents.prompt.size() > longest ? QString(contents.prompt.left(longest) + "…")
                                                 : contents.prompt,
                ProseView::look(12));
            m_count->setText(contents.count);
        });
}
} // namespace undertone
