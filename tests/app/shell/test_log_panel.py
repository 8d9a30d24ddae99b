"""How the log is painted."""

from app.display.log_entries import LogEntry
from app.display.panels.log import LogPanel
from app.table.interface import Line


def test_a_line_that_the_top_edge_would_cut_is_left_out(app, qtbot):
    log = LogPanel(())
    qtbot.addWidget(log)
    log.resize(200, 100)
    log.present([LogEntry(move, Line("Hello")) for move in range(20)])
    log.show()

    def colours_at_top(hidden):
        line = (
            log.document().documentLayout().blockBoundingRect(log.document().findBlockByNumber(5))
        )
        log.verticalScrollBar().setValue(round(line.top()) + hidden)
        image = log.viewport().grab().toImage()
        return {image.pixel(x, y) for x in range(20, 60) for y in range(8)}

    assert len(colours_at_top(0)) > 1
    assert len(colours_at_top(6)) == 1
