import { takeShare } from '../share-out.ts';
import { exampleRunner } from './run-examples.ts';

takeShare(exampleRunner);
