import { createWorkspace, type Files, type Workspace, type WorkspaceOptions } from '@shamble/lint';
import { headerOf } from './contents.ts';

/** A built-in pack that was opened for editing is told from another with its id by its title. */
export function workspaceOf(files: Files, options: Omit<WorkspaceOptions, 'files'>): Workspace {
  const isBuiltInSource = (manifest: string): boolean => {
    const [id = '', title] = ['id', 'title'].map((key) => headerOf(files.get(manifest), key));
    return options.builtIn.get(id)?.manifest.title === title;
  };
  return createWorkspace({ ...options, files, isBuiltInSource });
}
