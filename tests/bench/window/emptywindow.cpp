#include <QApplication>
#include <QLabel>
#include <QMainWindow>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(620, 760); // as large as the game's, since a window's pixels take memory
    if (argc > 1)            // A window with any text at all has to load the system's fonts.
        window.setCentralWidget(new QLabel(argv[1]));
    window.show();
    return QApplication::exec();
}
