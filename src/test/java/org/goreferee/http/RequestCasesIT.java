package org.goreferee.http;

import io.quarkus.test.junit.QuarkusIntegrationTest;

/** The same against the packaged jar or, with -Dnative, the binary. */
@QuarkusIntegrationTest
class RequestCasesIT extends RequestCasesTest {}
