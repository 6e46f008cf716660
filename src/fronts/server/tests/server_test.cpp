// The parts that need no socket. tests/serve_test.py drives the whole server.
#include <gtest/gtest.h>

#include <future>
#include <new>
#include <optional>
#include <string>
#include <vector>

#include "clients.hpp"
#include "heap_meter.hpp"
#include "own_names.hpp"
#include "solve_gate.hpp"

namespace maximin::server {
namespace {

using namespace std::chrono_literals;

TEST(OwnNames, OnLoopbackAreTheLoopbackNamesAtAnyPort) {
  const OwnNames names("127.0.0.1", "desk");
  for (const char* own : {"localhost", "LOCALHOST:80", "127.0.0.1:8080", "[::1]", "[::1]:9"}) {
    EXPECT_TRUE(names.has(own)) << own;
  }
  for (const char* foreign : {"", ":80", "[]", "desk", "192.0.2.1", "localhost.example", "127.0.0.1.example:80",
                              "localhost:80@example.org", "localhost:80.example", "example.org:80:80"}) {
    EXPECT_FALSE(names.has(foreign)) << foreign;
  }
}

TEST(OwnNames, IncludeTheHostThatWasAskedFor) {
  EXPECT_TRUE(OwnNames("Class.example", "desk").has("class.example:8080"));
  EXPECT_FALSE(OwnNames("192.0.2.1", "desk").has("192.0.2.2"));
}

TEST(OwnNames, OnEveryInterfaceAreAddressesAndTheMachine) {
  const OwnNames names("0.0.0.0", "Desk");
  for (const char* own : {"192.0.2.1:8080", "[2001:db8::1]:8080", "desk", "desk.local:8080"}) {
    EXPECT_TRUE(names.has(own)) << own;
  }
  EXPECT_FALSE(names.has("desk.example"));
  EXPECT_FALSE(names.has("192.0.2.1.example"));
}

TEST(SameOrigin, NeedsTheSchemeHostAndPort) {
  EXPECT_TRUE(same_origin("http://localhost:8080", "localhost:8080"));
  for (const char* other : {"null", "", "http://localhost", "http://localhost:8081", "https://localhost:8080"}) {
    EXPECT_FALSE(same_origin(other, "localhost:8080")) << other;
  }
}

using Refusal = SolveGate::Refusal;

TEST(SolveGate, ALongSolveMovesOnOrStops) {
  SolveGate gate({{{1, 1, 0ms}, {1, 1, 0ms}, {1, 9}}});
  std::optional<SolveGate::Pass> first(std::in_place, gate, SolveGate::quick);
  EXPECT_TRUE(first->may_go_on());
  SolveGate::Pass second(gate, SolveGate::quick);
  EXPECT_FALSE(second.may_go_on());
  EXPECT_EQ(second.refusal(), Refusal::middle_is_full);
  EXPECT_TRUE(first->may_go_on());
  EXPECT_EQ(first->lane(), SolveGate::slow);

  std::optional<SolveGate::Pass> third(std::in_place, gate, SolveGate::middle);
  EXPECT_FALSE(third->may_go_on());
  EXPECT_EQ(third->refusal(), Refusal::slow_is_full);
  first.reset();
  third.emplace(gate, SolveGate::middle);
  EXPECT_TRUE(third->may_go_on());
}

TEST(SolveGate, AFullLaneMakesTheNextSolveWait) {
  SolveGate gate({{{1, 1}, {}, {}}});
  std::optional<SolveGate::Pass> first(std::in_place, gate, SolveGate::quick);
  EXPECT_TRUE(first->may_go_on());
  const auto second = std::async(std::launch::async, [&] { const SolveGate::Pass pass(gate, SolveGate::quick); });
  EXPECT_EQ(second.wait_for(20ms), std::future_status::timeout);
  first.reset();
  second.wait();
}

TEST(SolveGate, TheSlowLaneSharesItsMemory) {
  SolveGate gate({{{9, 1}, {9, 10}, {9, 100}}});
  std::optional<SolveGate::Pass> first(std::in_place, gate, SolveGate::quick);
  EXPECT_EQ(first->ask_for_memory(1), 1);
  EXPECT_EQ(first->ask_for_memory(2), 10);
  EXPECT_GE(first->ask_for_memory(60), 60);

  std::optional<SolveGate::Pass> second(std::in_place, gate, SolveGate::quick);
  EXPECT_LT(second->ask_for_memory(60), 60);
  EXPECT_EQ(second->refusal(), Refusal::slow_is_full);
  first.reset();
  second.emplace(gate, SolveGate::quick);
  EXPECT_EQ(second->ask_for_memory(100), 100);
  EXPECT_EQ(second->ask_for_memory(101), 100);
  EXPECT_EQ(second->refusal(), Refusal::too_large);
}

TEST(HeapMeter, BoundsWhatIsHeldAtOnce) {
  std::size_t made = 0;
  try {
    const HeapMeter meter([](std::size_t) { return 100'000; });
    for (int i = 0; i < 10; ++i) made += std::string(60'000, 'x').size();
    [[maybe_unused]] const std::string kept(60'000, 'x');
    made += std::string(60'000, 'x').size();
  } catch (const std::bad_alloc&) {
    made += std::string(200'000, 'x').size();
  }
  EXPECT_EQ(made, 800'000);
}

TEST(Clients, TheOneWaitedForLongestMakesRoom) {
  std::vector<int> dropped;
  Clients clients({.count = 2}, [&](int socket) { dropped.push_back(socket); });
  clients.add(1);
  clients.begin_working(1);
  clients.add(2);
  clients.add(3);
  clients.begin_working(3);
  clients.add(4);
  clients.remove(1);
  clients.add(5);
  EXPECT_EQ(dropped, (std::vector{2, 4}));
}

TEST(Clients, MemoryIsTakenOnlyFromThoseThatAreLate) {
  for (const auto grace : {0ms, 3'600'000ms}) {
    std::vector<int> dropped;
    Clients clients({.bytes = {0, 100}, .free_bytes = 10, .grace = grace},
                    [&](int socket) { dropped.push_back(socket); });
    for (const int socket : {1, 2, 3, 4}) clients.add(socket);
    clients.begin_working(2);
    EXPECT_TRUE(clients.hold(2, Clients::reply, 50) && clients.hold(3, Clients::reply, 50) &&
                clients.hold(1, Clients::reply, 10));
    EXPECT_EQ(clients.hold(4, Clients::reply, 50), grace == 0ms);
    EXPECT_EQ(dropped, grace == 0ms ? std::vector{3} : std::vector<int>{});
    EXPECT_FALSE(clients.hold(4, Clients::reply, 51));
    clients.release(2);
    EXPECT_TRUE(clients.hold(4, Clients::reply, 50));
    EXPECT_FALSE(clients.hold(1, Clients::body, 11));
  }
}

}  // namespace
}  // namespace maximin::server
