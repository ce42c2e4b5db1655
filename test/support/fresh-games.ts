// Runs before each file that shares its modules with others, so that none is left with an earlier file's plug-ins.
import { usePlugins } from './games.ts';

usePlugins();
