"""The Streamlit entry script. It stays alone in this folder, which Streamlit puts first on `sys.path`."""

from dashboard.navigation import open_page

open_page()
