#include "asking/askdialog.h"

#include "asking/accessdialog.h"
#include "asking/llmpicker.h"
#include "asking/promptpreview.h"
#include "controls/controls.h"
#include "controls/dialogs.h"
#include "jobs/asking/runplan.h"
#include "ui/document.h"
#include "ui/query.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPointer>
#include <QProgressBar>
#include <QSpinBox>
#include <QTimer>

namespace undertone {

namespace {

struct SharedProgress
{
    std::atomic_int done = 0;
    std::atomic_int total = 0;
    std::atomic_bool cancelled = false;
};

void startModelWork(QDialog* dialog, Document& document, const ModelWork::Job& job, const Llm& llm,
                    const Access& access, const std::function<void()>& then)
{
    const auto shared = std::make_shared<SharedProgress>();
    QObject::connect(dialog, &QObject::destroyed, &document,
                     [shared] { shared->cancelled = true; });
    auto* watch = new QTimer(dialog);
    QObject::connect(
        watch, &QTimer::timeout, dialog,
        [shared, bar = dialog->findChild<QProgressBar*>(),
         count = dialog->findChild<QLabel*>("progressCount")] {
            if (shared->total > 0)
                count->setText(
                    Tr::tr("%L1 of %L2").arg(shared->done.load()).arg(shared->total.load()));
            bar->setRange(0, shared->total);
            bar->setValue(shared->done);
        });
    watch->start(200);
    const Progress progress{.report =
                                [shared](int done, int total, const QString&) {
                                    shared->done = done;
                                    shared->total = total;
                                },
                            .cancelled =
                                [shared, closing = document.jobs().closing()] {
                                    return shared->cancelled || closing();
                                }};
    workBehind(dialog, document, [&document, job, llm, access, progress, then](Database& db) {
        return [&document, then, outcome = job.run(db, llm, access, progress)] {
            if (then)
                then();
            emit document.announced(outcome);
        };
    });
}

} // namespace

ModelWork::Job assessmentJob(const std::function<AssessmentPlan(Database&, const Llm&)>& plan)
{
    return {
        .preview =
            [plan](Database& db, const Llm& llm) {
                const AssessmentPlan planned = plan(db, llm);
                return ModelWork::Preview{.firstPrompt = firstPromptText(db, planned),
                                          .count = planned.summary,
                                          .sets = planned.sets()};
            },
        .run =
            [plan](Database& db, const Llm& llm, const Access& access, const Progress& progress) {
                const AssessmentPlan planned = plan(db, llm);
                return planned.tasks.isEmpty()
                           ? planned.summary
                           : assessmentSummary(assess(db, planned, access, observerOf(progress)));
            }};
}

void askModelTo(QWidget* parent, Document& document, const ModelWork& work)
{
    auto* model = new LlmPicker(document, work.role);
    auto* prompt = new PromptPreview(document);
    QLabel* count = makeLabel({}, "strong");
    count->setObjectName("progressCount");
    QHBoxLayout* columns = makeRow({}, 18);
    QList<QWidget*> settings = QList<QWidget*>{makeParagraph(work.explanation)} + work.controls;
    settings.insert(work.isModelFirst ? 1 : settings.size(), captioned(Tr::tr("The model"), model));
    columns->addLayout(makeColumn(settings << nullptr << count, 12), 1);
    columns->addWidget(prompt, 1);
    QDialog* dialog = makeDialog(parent, work.title, columns, Tr::tr("Start"));

    const auto preview = [model, prompt, job = work.job] {
        prompt->load([read = job().preview, llm = model->draftLlm()](Database& db) {
            const ModelWork::Preview shown = read(db, llm);
            return PromptPreview::Contents{.prompt = shown.firstPrompt, .count = shown.count};
        });
    };
    QObject::connect(model, &LlmPicker::changed, dialog, preview);
    for (const Picker* picker : dialog->findChildren<Picker*>())
        QObject::connect(picker, &Picker::chosen, dialog, preview);
    for (const QSpinBox* number : dialog->findChildren<QSpinBox*>())
        QObject::connect(number, &QSpinBox::valueChanged, dialog, preview);
    for (const QCheckBox* box : dialog->findChildren<QCheckBox*>())
        QObject::connect(box, &QCheckBox::toggled, dialog, preview);
    // A preview may read every conversation, so it waits for a pause in the typing.
    auto* pause = new QTimer(dialog);
    pause->setSingleShot(true);
    pause->setInterval(400);
    QObject::connect(pause, &QTimer::timeout, dialog, preview);
    for (const QWidget* control : work.controls) {
        for (const QLineEdit* field : control->findChildren<QLineEdit*>())
            QObject::connect(field, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
        for (const QPlainTextEdit* box : control->findChildren<QPlainTextEdit*>())
            QObject::connect(box, &QPlainTextEdit::textChanged, pause, qOverload<>(&QTimer::start));
    }
    preview();
    onSubmit(dialog, [dialog, model, &document, job = work.job, then = work.then,
                      helpers = work.helpers, query = new Query(document, dialog)] {
        const Llm llm = checkedLlm(model->llm());
        QList<Endpoint> endpoints{llm.endpoint};
        for (const LlmPicker* helper : helpers) {
            if (helper->isEnabled())
                endpoints << checkedLlm(helper->llm()).endpoint;
        }
        const ModelWork::Job chosen = job();
        query->run([chosen, llm](Database& db) { return chosen.preview(db, llm).sets; },
                   [dialog, &document, chosen, llm, then, endpoints](const QStringList& sets) {
                       withAccess(dialog, document, sets, endpoints,
                                  [dialog, &document, chosen, llm, then](const Access& access) {
                                      startModelWork(dialog, document, chosen, llm, access, then);
                                  });
                   });
    });
    dialog->resize(940, 500);
    dialog->open();
}

} // namespace undertone
