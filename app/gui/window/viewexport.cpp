#include "window/viewexport.h"

#include "charts/figure.h"
#include "formats/textfile.h"
#include "jobs/reports.h"
#include "ui/views.h"
#include "window/workspace.h"

#include <QBuffer>
#include <QEventLoop>
#include <QTimer>

namespace undertone {

void exportView(const QString& study, ViewState state, const QString& path, QSize size)
{
    const bool isFigure = figureViews().contains(state.view);
    if (isFigure && state.filter.models.isEmpty())
        state.selection["everyone"] = true;
    Document document(study);
    checkFilter(document.db(), state.filter);
    QString failure;
    QObject::connect(&document, &Document::failed, &document,
                     [&](const QString& message) { failure = message; });

    Workspace workspace(document);
    workspace.setAttribute(Qt::WA_DontShowOnScreen);
    workspace.setAutoFillBackground(true);
    workspace.setFixedSize(!isFigure && size.isValid() ? size : QSize(1440, 900));
    workspace.openView(state);
    workspace.show();

    // A timer, so that the layouts which the last data upset have had their turn as well.
    QEventLoop loop;
    QTimer check;
    QObject::connect(&check, &QTimer::timeout, &loop, [&, calm = 0]() mutable {
        calm = document.isSettled() ? calm + 1 : 0;
        if (calm == 3)
            loop.quit();
    });
    check.start(2);
    loop.exec();
    if (!failure.isEmpty())
        throw Error(failure);

    if (!isFigure) {
        QBuffer buffer;
        workspace.grab().save(&buffer, "PNG");
        writeFile(path, buffer.data());
    } else if (Figure* figure = workspace.currentPage()->figure(state.view)) {
        figure->save(path, size.isValid() ? size : QSize(1800, 1200));
    } else {
        throw Error(Tr::tr("The study has no results for the figure “%1” with these filters.")
                        .arg(state.view));
    }
}

} // namespace undertone
