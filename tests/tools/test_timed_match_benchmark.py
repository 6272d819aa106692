from tools.benchmarks.timed_match import Simulation, report


def test_the_simulation_plays_a_small_match_to_its_podium_and_counts_all_its_time():
    simulation = Simulation(people=4, minutes=3, seed=0)
    began = simulation.party.now
    simulation.run()
    assert simulation.waited_ms.total() == 4 * (simulation.party.now - began)
    assert f"of {sum(not one.void for one in simulation.party.records)} rounds" in report(
        simulation
    )
