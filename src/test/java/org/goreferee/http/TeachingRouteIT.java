package org.goreferee.http;

import io.quarkus.test.junit.QuarkusIntegrationTest;

@QuarkusIntegrationTest
class TeachingRouteIT extends TeachingRouteTest {}
