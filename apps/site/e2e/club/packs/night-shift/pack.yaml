format: 1
kind: pack
id: night-shift
title: Night Shift <i>one</i>
uses: [zombicide-1e]
description: A fan pack for the tests. <img src=x onerror=alert(1)>
authors: [Test Author]
