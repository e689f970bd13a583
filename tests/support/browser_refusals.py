from playwright.sync_api import expect


def is_refused(field, words):
    expect(field).to_have_accessible_description(words)
    expect(field).to_be_focused()
