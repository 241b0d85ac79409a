def test_a_board_from_a_file_is_not_shown_as_the_board_of_the_day(room):
    table = room(playing=False)
    switch = table.hands.button("Board of the day")
    assert not switch.chosen
    table.hands.click(switch)
    table.wait(0.1)
    assert switch.chosen
