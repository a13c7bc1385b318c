slug: small
title: A small course for the tests
