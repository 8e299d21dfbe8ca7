"""Markup, charts and the HTML report, without Streamlit."""

__all__ = [
    "breakdown_markup",
    "campaign_markup",
    "charts",
    "contrast_markup",
    "grading_markup",
    "html_report",
    "markup",
    "meeting_markup",
    "palette",
    "people_markup",
    "plots",
    "report_markup",
    "routing_markup",
]
