from playwright.sync_api import expect

from tests.browser.support import violations
from tests.bubble.playing import answers_to


def answer_by_key(tab, *, misses):
    tab.swap(lambda: tab.page.keyboard.press("n"))
    question = tab.player.questions.latest("id")
    tab.swap(lambda: tab.page.keyboard.press(answers_to(question)[misses][0]))
    tab.expect_verdict("match")
    return question


def test_ten_questions_and_a_repeated_mistake(open_tab, same_luck):
    tab = open_tab("/bubble/", script=same_luck)
    tab("#id_format").select_option("any")
    missed = answer_by_key(tab, misses=True)
    for _ in range(9):
        latest = answer_by_key(tab, misses=False)
        expect(tab(".prompt .grade.is-best")).to_be_visible()
    expect(tab(".set")).to_contain_text("Question 10 of 20")
    expect(tab("#id_format")).to_have_value("any")
    tab.page.keyboard.press("w")
    tab("text=Open in the calculator").click()
    all_in = latest.verdict.gains[latest.verdict.answers[-1]]
    expect(tab("#answer")).to_contain_text(f"${abs(all_in):,.2f}")

    tab(".tabs >> text=Progress").click()
    expect(tab(".tiles-of-figures").first).to_contain_text("90%")
    tab("text=Review 1 spot").click()
    tab(f"[value={answers_to(missed)[0]}]").click()
    expect(tab(".grade.is-best")).to_be_visible()
    expect(tab(".stage")).to_contain_text("comes back in 23")


def test_the_page_shows_that_it_is_dealing(open_tab):
    tab = open_tab("/bubble/")
    expect(tab(".dealing")).to_be_hidden()
    release = tab.hold_back("**/bubble/deal/", tab("#main-action").click)
    expect(tab(".dealing")).to_be_visible()
    release()
    expect(tab("#fold")).to_be_visible()
    expect(tab(".dealing")).to_be_hidden()


def test_from_the_calculator_to_a_quiz_on_its_table_and_back(open_tab):
    tab = open_tab("/bubble/calculator/")
    tab("text=Quiz me on this table").click()
    expect(tab("text=Leave my table")).to_be_visible()
    assert answer_by_key(tab, misses=False).format == "own"
    assert violations(tab) == []
    tab("text=Leave my table").click()
    expect(tab("#id_format")).to_have_value("pko")


def test_the_lesson_from_the_first_guess_to_the_switches(open_tab):
    tab = open_tab("/bubble/lesson/")
    tab("#id_guess1").fill("50")
    for step in range(1, 8):
        tab(f"#reveal-{step}").click()
        expect(tab(".reveal")).to_have_count(step)
    expect(tab(".reveal").first).to_contain_text("Your guess: 50")
    expect(tab(".ruling").last).to_contain_text("Fold, by $7.31")
    tab("#id_live_blind").check()
    expect(tab(".ruling").last).to_contain_text("Call, by $1.41")
    tab("#id_live_blind").uncheck()
    expect(tab(".ruling").last).to_contain_text("Fold, by $7.31")
    tab("#id_bounty").fill("40")
    expect(tab(".ruling").last).to_contain_text("Call, by $1.19")


def test_a_quick_run_of_slider_steps_asks_the_server_once(open_tab):
    tab = open_tab("/bubble/lesson/?seen=7")
    asked = []
    tab.page.on("request", lambda request: "lesson/?" in request.url and asked.append(request.url))
    tab("#id_bounty").evaluate("""(slider) => {
        for (let step = 0; step < 25; step++) {
            slider.stepUp();
            for (const kind of ["input", "change"])
                slider.dispatchEvent(new Event(kind, { bubbles: true }));
        }
    }""")
    expect(tab(".ruling").last).to_contain_text("Call, by $1.19")
    assert len(asked) == 1
