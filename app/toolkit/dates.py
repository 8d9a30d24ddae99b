"""Dates as the player's language and country write them."""

from datetime import date, datetime

from PySide6.QtCore import QDate, QDateTime, QLocale


def qt_date(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def long_day(day: date) -> str:
    """Such as "Friday, 1 May 2026"."""
    return QLocale().toString(qt_date(day))


def short_day(moment: datetime) -> str:
    return QLocale().toString(qt_date(moment.astimezone()), QLocale.FormatType.ShortFormat)


def day_and_time(moment: datetime) -> str:
    time = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    return QLocale().toString(time, QLocale.FormatType.ShortFormat)
