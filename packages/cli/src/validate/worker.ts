import { takeShare } from '../share-out.ts';
import { fileChecker } from './check-file.ts';

takeShare(fileChecker);
