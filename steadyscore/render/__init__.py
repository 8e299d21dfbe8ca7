"""Markup, charts and the HTML report, without Streamlit."""
