package org.goreferee.http;

import io.quarkus.test.junit.QuarkusIntegrationTest;
import io.quarkus.test.junit.TestProfile;

/** The same against the packaged jar or, with -Dnative, the binary. */
@QuarkusIntegrationTest
@TestProfile(LimitsTest.Tight.class)
class LimitsIT extends LimitsTest {}
