#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json';

new Command('profsym').description(description).version(version).parse();
