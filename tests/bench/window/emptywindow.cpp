#include <QApplication>
#include <QMainWindow>

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.resize(620, 760); // as large as the game's, since a window's pixels take memory
    window.show();
    return QApplication::exec();
}
