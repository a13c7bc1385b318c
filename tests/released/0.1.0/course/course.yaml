format: 1
slug: small
title: A small course for the tests
