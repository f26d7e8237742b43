from games.push.rules.actions import Stop, Take


def test_stopping_is_pointed_out_without_choosing_a_column(rig):
    table = rig.sit("push", "human,easy", stacked={"deck": ["red_1", "blue_2"]})
    for _ in range(2):
        rig.until(lambda: table.live and table.settled)
        table.send(table.client.status.legal[:1])
    rig.until(lambda: table.live and table.settled)
    assert rig.gesture_for((Stop(),)).move == (Stop(),)
    assert rig.gesture_for((Stop(), Take(0))).move == (Stop(), Take(0))
