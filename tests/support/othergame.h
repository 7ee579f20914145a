#pragma once

#include <QImage>
#include <QPainter>
#include <QStringList>

#include <array>

namespace fliptile::test {

/// Somebody else's game, as a picture: a disc for each digit of rows such as "01/2_", and nothing at a `_`.
struct OtherGame {
    static constexpr int pitch = 60;
    static constexpr QPoint corner{140, 90};

    QStringList rows;

    explicit OtherGame(const QString &cells) : rows(cells.split(u'/')) {}

    [[nodiscard]] static QPointF centreOf(int row, int column)
    {
        return corner + QPointF(column + 0.5, row + 0.5) * pitch;
    }
    [[nodiscard]] std::string cells() const { return rows.join(u'/').toStdString(); }

    /// Changes each cell under a 1 of the centred shape to the next of these digits.
    void press(int row, int column, const QString &shape = "010/111/010", const QString &cycle = "01")
    {
        const QStringList lines = shape.split(u'/');
        const int half = static_cast<int>(lines.size()) / 2;
        for (int y = std::max(0, row - half); y <= std::min<int>(row + half, static_cast<int>(rows.size()) - 1); ++y) {
            for (int x = std::max(0, column - half); x <= column + half && x < rows[y].size(); ++x) {
                if (lines[y - row + half][x - column + half] == u'1' && rows[y][x].isDigit())
                    rows[y][x] = cycle[(cycle.indexOf(rows[y][x]) + 1) % cycle.size()];
            }
        }
    }

    [[nodiscard]] QImage screenshot() const
    {
        QImage image(640, 480, QImage::Format_RGB32);
        image.fill(QColor(58, 48, 38));
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const std::array looks{QColor(104, 92, 76), QColor(120, 226, 198), QColor(230, 70, 90)};
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < rows[row].size(); ++column) {
                if (const int value = rows[row][column].digitValue(); value >= 0) {
                    painter.setBrush(looks.at(value));
                    painter.drawEllipse(centreOf(row, column), 24, 24);
                }
            }
        }
        return image;
    }
};

} // namespace fliptile::test
