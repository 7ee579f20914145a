// A plugin that keeps clang-tidy's checks out of the system headers. Left alone, clang-tidy 14 spends nine tenths of
// its time matching every declaration of Qt and the standard library, and then discards what it found there.

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/ASTContext.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Frontend/FrontendPluginRegistry.h>

namespace {

class ScopeNarrower : public clang::ASTConsumer
{
    void HandleTranslationUnit(clang::ASTContext &context) override
    {
        std::vector<clang::Decl *> ours;
        for (clang::Decl *declaration : context.getTranslationUnitDecl()->decls()) {
            const clang::SourceLocation place = declaration->getLocation();
            if (place.isValid() && !context.getSourceManager().isInSystemHeader(place))
                ours.push_back(declaration);
        }
        context.setTraversalScope(ours);
    }
};

class SkipSystemHeaders : public clang::PluginASTAction
{
    std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance &, llvm::StringRef) override
    {
        return std::make_unique<ScopeNarrower>();
    }
    bool ParseArgs(const clang::CompilerInstance &, const std::vector<std::string> &) override { return true; }
    ActionType getActionType() override { return AddBeforeMainAction; }
};

const clang::FrontendPluginRegistry::Add<SkipSystemHeaders> registration("skip-system-headers", "");

} // namespace
