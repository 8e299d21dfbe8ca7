"""Panels and charts shared by pages. The markup and chart modules need no Streamlit: the HTML report uses them too."""
