from playwright.sync_api import expect

from benchmarks.driving import settle

INTRODUCTION = "Hello, my team is called ![Blue Heron](https://example.org/heron.png)"


def say(page, message):
    replies = page.get_by_role("link", name="Trace")
    before = replies.count()
    page.get_by_test_id("stChatInputTextArea").fill(message)
    page.keyboard.press("Enter")
    expect(replies).to_have_count(before + 1)
    settle(page)
    return page.get_by_test_id("stChatMessage").last


def test_a_conversation_outlives_the_server_and_links_to_its_evidence(serve, visit, cli, store, tmp_path):
    (tmp_path / "messages.csv").write_text("message,route\nThank you!,small_talk\nGood night,task")
    [run] = cli("run", tmp_path / "messages.csv", "--using", "router", "--json").json["runs"]
    store.lease.close()
    dashboard = serve()
    page = visit(f"{dashboard.url}/assistant")
    say(page, INTRODUCTION)
    page.get_by_role("radio", name="task").click()
    expect(page.get_by_text("labelled task in the router's suite")).to_be_visible()
    expect(say(page, "why did the last run swing?")).to_contain_text(run["headline"])
    page.close()

    dashboard.restart()
    page = visit(f"{dashboard.url}/assistant")
    expect(say(page, "What did I tell you about my team?")).to_contain_text(f"You: {INTRODUCTION}")
    expect(page.get_by_role("link", name="Trace").last).to_be_in_viewport()
    page.get_by_role("link", name="Open the run").click()
    expect(page.get_by_role("heading", name="Where messages went")).to_be_visible()
    expect(page.get_by_text(run["headline"])).to_be_visible()
