"""When an hour of the student's own clock comes round."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from reviews.study_day import TURNOVER, study_day


def on(day: date, zone: str, hour: int) -> datetime:
    """The small hours belong to the study day before. A skipped hour falls on the next."""
    if timedelta(hours=hour) < TURNOVER:
        day += timedelta(days=1)
    return datetime.combine(day, time(hour), ZoneInfo(zone)).astimezone(UTC)


def next_after(now: datetime, zone: str, hour: int) -> datetime:
    today = study_day(now, zone)
    todays = on(today, zone, hour)
    return todays if todays > now else on(today + timedelta(days=1), zone, hour)
